id: al-muzaffar-ibn-al-aftas
name:
  ar: المظفر ابن الأفطس
  en: al-Muzaffar Ibn al-Aftas
died: 460
prominence: 2
fields:
  - statesman
  - litterateur
regions:
  - andalus
aliases:
  full:
    - محمد بن عبد الله بن محمد بن مسلمة
sources:
  - work: kahhala
    at: 10/246
    for:
      - name
      - died
review:
  status: model-labelled
