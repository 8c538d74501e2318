- id: rawd-al-talib
  name:
    ar: روض الطالب
    en: Rawd al-Talib
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - rawdat-al-talibin
  note: "Shamela has no separate copy, but has a commentary on it: Asna al-Matalib."
  sources:
    - work: kashf
      at: 1/930
      for:
        - author
    - work: kahhala
      at: 2/262
      for:
        - author
  review:
    status: model-labelled

- id: al-irshad-li-ibn-al-muqri-al-yamani
  name:
    ar: الإرشاد لابن المقري اليمني
    en: al-Irshad li-Ibn al-Muqri al-Yamani
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    popular-name:
      - إرشاد الغاوي إلى مسالك الحاوي
  relations:
    abridgement-of:
      - al-hawi-al-saghir
  sources:
    - work: kashf
      at: 1/69
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-farida-al-jamia
  name:
    ar: الفريدة الجامعة للمعاني الرائعة
    en: al-Farida al-Jami'a li-l-Ma'ani al-Ra'i'a
    translit: al-Farīdah al-jāmiʻah lil-maʻānī al-rāʼiʻah
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/216
      for:
        - name
        - author
    - work: idah
      at: 2/189
      for:
        - name
        - author
    - work: tdv
      at: ibnul-mukri-el-yemeni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: unwan-al-sharaf-al-wafi
  name:
    ar: عنوان الشرف الوافي في الفقه والنحو والتاريخ والعروض والقوافي
    en: Unwan al-Sharaf al-Wafi fi al-Fiqh wa-l-Nahw wa-l-Tarikh wa-l-Arud wa-l-Qawafi
    translit: ʻUnwān al-sharaf al-wāfī fī al-fiqh wa-al-naḥw wa-al-tārīkh wa-al-ʻarūḍ wa-al-qawāfī
  genres:
    - compendia
  prominence: 2
  sources:
    - work: kashf
      at: 2/1175
      for:
        - name
        - author
    - work: hadiyya
      at: 1/216
      for:
        - author
      says:
        name: عنوان الشرف الوافي في الفقه والنحو والعروض والقوافي
    - work: kahhala
      at: 2/262
      for:
        - name
        - author
    - work: fihrist
      at: work_3648
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dharia-ila-nasr-al-sharia
  name:
    ar: الذريعة إلى نصر الشريعة
    en: al-Dhari'a ila Nasr al-Shari'a
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/216
      for:
        - name
        - author
    - work: tdv
      at: ibnul-mukri-el-yemeni
      for:
        - name
        - author
  review:
    status: model-labelled
