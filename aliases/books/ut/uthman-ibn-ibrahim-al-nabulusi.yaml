- id: tajrid-sayf-al-himma
  name:
    ar: تجريد سيف الهمة لاستخراج ما في ذمة الذمة
    en: Tajrid Sayf al-Himma li-Istikhraj ma fi Dhimmat al-Dhimma
    translit: Tajrīd sayf al-himmah li-istikhrāj mā fī dhimmat al-dhimmah
  genres:
    - governance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/654
      for:
        - name
        - author
    - work: idah
      at: 1/228
      for:
        - name
        - author
    - work: kahhala
      at: 6/249
      for:
        - name
        - author
  review:
    status: model-labelled

- id: luma-al-qawanin-al-mudiyya
  name:
    ar: لمع القوانين المضية في دواوين الديار المصرية
    en: Luma al-Qawanin al-Mudiyya fi Dawawin al-Diyar al-Misriyya
    translit: Lumaʻ al-qawānīn al-muḍīyah fī dawāwīn al-diyār al-Miṣrīyah
  genres:
    - governance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/654
      for:
        - name
        - author
    - work: idah
      at: 2/410
      for:
        - name
        - author
    - work: kahhala
      at: 6/249
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-al-fayyum
  name:
    ar: تاريخ الفيوم
    en: Tarikh al-Fayyum
    translit: Tārīkh al-Fayyūm
  genres:
    - history
    - geography
  prominence: 2
  ids:
    openiti: 0660CuthmanNabulusi.TarikhFayyum
  sources:
    - work: tdv
      at: nablusi-osman-b-ibrahim
      for:
        - name
        - author
    - work: openiti
      at: 0660CuthmanNabulusi.TarikhFayyum
      for:
        - name
        - author
  review:
    status: model-labelled
