- id: jami-al-saadat
  name:
    ar: جامع السعادات
    en: Jami al-Sa'adat
    translit: Jāmiʻ al-saʻādāt
  genres:
    - piety
    - philosophy
  prominence: 3
  aliases:
    english-title:
      - The Collector of Felicities
  sources:
    - work: hadiyya
      at: 2/352
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mutamad-al-shia
  name:
    ar: معتمد الشيعة في أحكام الشريعة
    en: Mu'tamad al-Shi'a fi Ahkam al-Shari'a
    translit: Muʻtamad al-Shīʻah fī aḥkām al-sharīʻah
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/352
      for:
        - name
        - author
    - work: idah
      at: 2/508
      for:
        - name
        - author
    - work: kahhala
      at: 12/57
      for:
        - name
        - author
    - work: tdv
      at: neraki-muhammed-mehdi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tajrid-al-usul-li-muhammad-mahdi-al-naraqi
  name:
    ar: تجريد الأصول لمحمد مهدي النراقي
    en: Tajrid al-Usul li-Muhammad Mahdi al-Naraqi
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/352
      for:
        - name
        - author
    - work: idah
      at: 1/227
      for:
        - name
        - author
    - work: kahhala
      at: 12/57
      for:
        - name
        - author
    - work: tdv
      at: neraki-muhammed-mehdi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lawami-al-ahkam
  name:
    ar: لوامع الأحكام
    en: Lawami al-Ahkam
    translit: Lawāmiʻ al-aḥkām
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/352
      for:
        - name
        - author
    - work: idah
      at: 2/413
      for:
        - name
        - author
    - work: tdv
      at: neraki-muhammed-mehdi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anis-al-muwahhidin
  name:
    ar: أنيس الموحدين
    en: Anis al-Muwahhidin
    translit: Anīs al-muwaḥḥidīn
  language: fa
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: neraki-muhammed-mehdi
      for:
        - name
        - author
    - work: fihrist
      at: work_1289
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: muhriq-al-qulub
  name:
    ar: محرق القلوب
    en: Muhriq al-Qulub
    translit: Muḥriq al-qulūb
  language: fa
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/352
      for:
        - name
        - author
    - work: idah
      at: 2/443
      for:
        - name
        - author
    - work: kahhala
      at: 12/57
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-radawiyya-fi-al-masail-al-diniyya
  name:
    ar: التحفة الرضوية في المسائل الدينية
    en: al-Tuhfa al-Radawiyya fi al-Masa'il al-Diniyya
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 12/57
      for:
        - name
        - author
    - work: hadiyya
      at: 2/352
      for:
        - author
    - work: idah
      at: 1/249
      for:
        - name
        - author
  review:
    status: model-labelled
