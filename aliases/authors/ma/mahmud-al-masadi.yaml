id: mahmud-al-masadi
name:
  ar: محمود المسعدي
  en: Mahmud al-Mas'adi
died: 1425
prominence: 2
regions:
  - ifriqiya
review:
  status: model-labelled
