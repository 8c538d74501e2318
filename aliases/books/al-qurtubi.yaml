- id: tafsir-al-qurtubi
  name:
    ar: الجامع لأحكام القرآن
    en: al-Jami li-Ahkam al-Qur'an
  genres:
    - tafsir
  prominence: 5
  aliases:
    popular-name:
      - تفسير القرطبي
  editions:
    - shamela: 20855
  review:
    status: model-labelled

- id: al-tadhkira-al-qurtubi
  name:
    ar: التذكرة بأحوال الموتى وأمور الآخرة
    en: al-Tadhkira bi-Ahwal al-Mawta wa Umur al-Akhira
  genres:
    - piety
    - creed
  prominence: 4
  aliases:
    short-title:
      - التذكرة
    full-title:
      - التذكرة في أحوال الموتى وأمور الآخرة
  editions:
    - shamela: 21536
      editor: الصادق بن محمد بن إبراهيم
      canonical: true
      reason: The critical edition, published by Dar al-Minhaj.
    - shamela: 30031
      editor: آل زهوي
  review:
    status: model-labelled
