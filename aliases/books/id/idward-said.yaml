- id: al-istishraq-idward-said
  name:
    ar: الاستشراق
    en: al-Istishraq
    translit: al-Istishrāq
  language: en
  genres:
    - general
  prominence: 3
  aliases:
    english-title:
      - Orientalism
  translations:
    - language: fr
      title: L'Orientalisme
    - language: de
      title: Orientalismus
    - language: tr
      title: Şarkiyatçılık
  review:
    status: model-labelled
