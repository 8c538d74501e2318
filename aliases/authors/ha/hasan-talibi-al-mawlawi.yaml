id: hasan-talibi-al-mawlawi
name:
  ar: حسن طالبي المولوي
  en: Hasan Talibi al-Mawlawi
died: 12th century
prominence: 1
fields:
  - sufi
  - poet
aliases:
  nisba:
    - الاشتيبي
    - المولوي
sources:
  - work: kahhala
    at: 3/224
    for:
      - name
    says:
      died: 1125
  - work: hadiyya
    at: 1/297
    for:
      - name
    says:
      died: 1125
review:
  status: model-labelled
