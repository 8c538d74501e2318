id: zayn-al-din-al-ishafi
name:
  ar: زين الدين الإشعافي
  en: Zayn al-Din al-Ish'afi
died: 1035 or 1042
prominence: 1
school: shafii
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - زين الدين بن أحمد بن علي بن الحسين بن علي
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 4/192
    for:
      - name
      - school
    says:
      died: 1035
  - work: hadiyya
    at: 1/379
    for:
      - name
      - school
    says:
      died: 1042
review:
  status: model-labelled
