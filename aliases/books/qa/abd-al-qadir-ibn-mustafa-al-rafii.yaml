- id: al-tahrir-al-mukhtar
  name:
    ar: التحرير المختار لرد المحتار
    en: al-Tahrir al-Mukhtar li-Radd al-Muhtar
    translit: al-Taḥrīr al-mukhtār li-Radd al-muḥtār
  genres:
    - hanafi-fiqh
  prominence: 1
  aliases:
    popular-name:
      - تقريرات الرافعي
  relations:
    gloss-on:
      - radd-al-muhtar
  sources:
    - work: kahhala
      at: 5/306
      for:
        - name
        - author
  review:
    status: model-labelled
