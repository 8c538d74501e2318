- id: al-asila-al-qadiha-wa-l-ajwiba-al-wadiha
  name:
    ar: الأسئلة القادحة والأجوبة الواضحة
    en: al-As'ila al-Qadiha wa-l-Ajwiba al-Wadiha
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 10/225
      for:
        - name
        - author
  review:
    status: model-labelled
