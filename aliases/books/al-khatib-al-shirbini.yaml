- id: mughni-al-muhtaj
  name:
    ar: مغني المحتاج إلى معرفة معاني ألفاظ المنهاج
    en: Mughni al-Muhtaj
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - مغني المحتاج
  editions:
    - shamela: 11444
  relations:
    commentary-on:
      - minhaj-al-talibin
  review:
    status: model-labelled

- id: al-iqna-al-shirbini
  name:
    ar: الإقناع في حل ألفاظ أبي شجاع
    en: al-Iqna fi Hall Alfaz Abi Shuja
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - الإقناع
  editions:
    - shamela: 6121
  relations:
    commentary-on:
      - matn-abi-shuja
  review:
    status: model-labelled

- id: al-siraj-al-munir-al-shirbini
  name:
    ar: السراج المنير في الإعانة على معرفة بعض معاني كلام ربنا الحكيم الخبير
    en: al-Siraj al-Munir
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - السراج المنير
    popular-name:
      - تفسير الخطيب الشربيني
  editions:
    - shamela: 1466
  review:
    status: model-labelled
