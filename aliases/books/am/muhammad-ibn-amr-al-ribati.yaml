- id: al-rihla-al-hijaziyya-muhammad-ibn-amr-al-ribati
  name:
    ar: الرحلة الحجازية لمحمد بن عمرو الرباطي
    en: al-Rihla al-Hijaziyya li-Muhammad ibn Amr al-Ribati
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 11/202
      for:
        - name
        - author
  review:
    status: model-labelled
