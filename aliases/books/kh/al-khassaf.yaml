- id: adab-al-qadi-al-khassaf
  name:
    ar: أدب القاضي
    en: Adab al-Qadi
  genres:
    - governance
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/49
      for:
        - name
        - author
    - work: kahhala
      at: 2/35
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "259"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-al-awqaf-al-khassaf
  name:
    ar: أحكام الأوقاف
    en: Ahkam al-Awqaf
  genres:
    - hanafi-fiqh
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/49
      for:
        - author
    - work: kahhala
      at: 2/35
      for:
        - author
  review:
    status: model-labelled

- id: al-nafaqat-li-al-khassaf
  name:
    ar: النفقات للخصاف
    en: al-Nafaqat li-l-Khassaf
  genres:
    - hanafi-fiqh
  prominence: 2
  ids:
    openiti: 0261Khassaf.Nafaqat
  sources:
    - work: hadiyya
      at: 1/49
      for:
        - name
        - author
    - work: tdv
      at: hassaf
      for:
        - name
        - author
    - work: openiti
      at: 0261Khassaf.Nafaqat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hiyal-li-al-khassaf
  name:
    ar: الحيل للخصاف
    en: al-Hiyal li-l-Khassaf
  genres:
    - hanafi-fiqh
  prominence: 1
  ids:
    openiti: 0261Khassaf.Hiyal
  sources:
    - work: openiti
      at: 0261Khassaf.Hiyal
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-shurut-al-kabir-al-khassaf
  name:
    ar: كتاب الشروط الكبير للخصاف
    en: Kitab al-Shurut al-Kabir li-l-Khassaf
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/49
      for:
        - name
        - author
    - work: tdv
      at: hassaf
      for:
        - name
        - author
  review:
    status: model-labelled
