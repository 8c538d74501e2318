id: jumayyil-ibn-khamis-al-sadi
name:
  ar: جميل بن خميس السعدي
  en: Jumayyil ibn Khamis al-Sa'di
died: 13th century
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - oman
sources:
  - work: kahhala
    at: 3/159
    for:
      - name
    says:
      died: alive before 1079
review:
  status: model-labelled
