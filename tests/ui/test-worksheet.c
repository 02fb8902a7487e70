/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "ui/harness.h"
#include "ui/pages/worksheets/countdown-worksheet.h"

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

/* Saves while no file may grow past @room bytes, as on a disk that fills. */
static gboolean
save (const char *path, rlim_t room, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;
  struct rlimit usual;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (
      setrlimit (RLIMIT_FSIZE, &(struct rlimit){ MIN (room, usual.rlim_cur), usual.rlim_max }));
  countdown_worksheet_save (COUNTDOWN_LEVEL_EASY, path, keep_result, (gpointer) &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  return countdown_worksheet_save_finish (result, error);
}

static GBytes *
load (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
test_failed_save_keeps_the_good_file (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "sheet.pdf", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) good = NULL;
  g_autoptr (GBytes) after = NULL;

  g_assert_true (save (path, RLIM_INFINITY, NULL));
  good = load (path);
  g_assert_cmpmem (g_bytes_get_data (good, NULL), 5, "%PDF-", 5);

  g_assert_false (save (path, g_bytes_get_size (good) / 2, &error));
  g_assert_nonnull (error);
  after = load (path);
  g_assert_true (g_bytes_equal (good, after));

  /* Nothing else was left in the folder. */
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (folder));
}

int
main (int argc, char **argv)
{
  init_widget_tests (&argc, &argv);
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_test_add_func ("/worksheet/failed-save-keeps-the-good-file",
                   test_failed_save_keeps_the_good_file);
  return g_test_run ();
}
