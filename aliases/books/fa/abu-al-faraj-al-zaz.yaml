- id: al-imla-abu-al-faraj-al-zaz
  name:
    ar: الإملاء لأبي الفرج الزاز
    en: al-Imla li-Abi al-Faraj al-Zaz
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/121
      for:
        - name
        - author
  review:
    status: model-labelled
