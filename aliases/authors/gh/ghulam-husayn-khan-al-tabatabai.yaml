id: ghulam-husayn-khan-al-tabatabai
name:
  ar: غلام حسين خان الطباطبائي
  en: Ghulam Husayn Khan al-Tabataba'i
died: after 1195
prominence: 2
regions:
  - south-asia
ids:
  viaf: "54543418"
review:
  status: model-labelled
