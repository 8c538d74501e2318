id: abd-al-hamid-al-lahawri
name:
  ar: عبد الحميد اللاهوري
  en: Abd al-Hamid al-Lahawri
died: 1065
prominence: 2
regions:
  - south-asia
ids:
  viaf: "77040323"
review:
  status: model-labelled
