- id: taghrid-al-andalib-ala-ghusn-al-andalus-al-ratib
  name:
    ar: تغريد العندليب على غصن الأندلس الرطيب
    en: Taghrid al-Andalib ala Ghusn al-Andalus al-Ratib
  genres:
    - history
  prominence: 1
  relations:
    abridgement-of:
      - nafh-al-tib
  sources:
    - work: kahhala
      at: 13/333
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahsan-al-masalik-li-akhbar-al-baramik
  name:
    ar: أحسن المسالك لأخبار البرامك
    en: Ahsan al-Masalik li-Akhbar al-Baramik
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 13/333
      for:
        - name
        - author
  review:
    status: model-labelled
