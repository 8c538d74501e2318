- id: mustanad-al-shia
  name:
    ar: مستند الشيعة
    en: Mustanad al-Shi'a
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/185
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awaid-al-ayyam
  name:
    ar: عوائد الأيام
    en: Awa'id al-Ayyam
  genres:
    - jafari-fiqh
    - legal-maxims
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/185
      for:
        - name
        - author
    - work: kahhala
      at: 2/162
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miraj-al-saada
  name:
    ar: معراج السعادة
    en: Mi'raj al-Sa'ada
  language: fa
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/186
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanqih-al-fusul-sharh-tajrid-al-usul
  name:
    ar: تنقيح الفصول شرح تجريد الأصول
    en: Tanqih al-Fusul Sharh Tajrid al-Usul
    translit: Tanqīḥ al-fuṣūl sharḥ Tajrīd al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    commentary-on:
      - tajrid-al-usul-li-muhammad-mahdi-al-naraqi
  sources:
    - work: idah
      at: 1/331
      for:
        - name
        - author
    - work: kahhala
      at: 2/162
      for:
        - name
        - author
  review:
    status: model-labelled
