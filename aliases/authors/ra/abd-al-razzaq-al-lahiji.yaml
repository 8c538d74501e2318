id: abd-al-razzaq-al-lahiji
name:
  ar: عبد الرزاق اللاهيجي
  en: Abd al-Razzaq al-Lahiji
died: 1072
prominence: 2
tradition: twelver
regions:
  - iran
teachers:
  - mulla-sadra
ids:
  tdv: lahici-abdurrezzak-b-ali
sources:
  - work: tdv
    at: lahici-abdurrezzak-b-ali
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled
