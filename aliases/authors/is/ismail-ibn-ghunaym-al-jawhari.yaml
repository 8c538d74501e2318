id: ismail-ibn-ghunaym-al-jawhari
name:
  ar: إسماعيل بن غنيم الجوهري
  en: Isma'il ibn Ghunaym al-Jawhari
  translit: Ismāʻīl ibn Ghunaym al-Jawharī
died: after 1165
prominence: 1
fields:
  - grammarian
sources:
  - work: kahhala
    at: 2/285
    for:
      - name
    says:
      died: alive in 1165
  - work: hadiyya
    at: 1/220
    for:
      - name
  - work: fihrist
    at: person_19563959
    for:
      - name
review:
  status: model-labelled
