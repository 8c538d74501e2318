- id: al-jami-al-kabir-li-abi-hamid-al-marwarrudhi
  name:
    ar: الجامع الكبير لأبي حامد المروروذي
    en: al-Jami al-Kabir li-Abi Hamid al-Marwarrudhi
    translit: al-Jāmiʻ al-kabīr li-Abī Ḥāmid al-Marwarrūdhī
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/66
      for:
        - name
        - author
    - work: kahhala
      at: 1/258
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ishraf-ala-usul-al-fiqh
  name:
    ar: الإشراف على أصول الفقه
    en: al-Ishraf ala Usul al-Fiqh
    translit: al-Ishrāf ʻalá uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/66
      for:
        - author
      says:
        name: كتاب الاشراف في أصول الفقه
    - work: kahhala
      at: 1/258
      for:
        - name
        - author
  review:
    status: model-labelled
