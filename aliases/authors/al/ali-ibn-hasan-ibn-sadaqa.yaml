id: ali-ibn-hasan-ibn-sadaqa
name:
  ar: علي بن حسن بن صدقة
  en: Ali ibn Hasan ibn Sadaqa
  translit: ʻAlī ibn Ḥasan ibn Ṣadaqah
died: 11th century
prominence: 1
school: hanafi
aliases:
  nisba:
    - المصري
    - اليماني
sources:
  - work: kahhala
    at: 7/63
    for:
      - name
    says:
      died: alive in 1050
  - work: hadiyya
    at: 1/756
    for:
      - name
  - work: fihrist
    at: person_f4804
    for:
      - name
review:
  status: model-labelled
