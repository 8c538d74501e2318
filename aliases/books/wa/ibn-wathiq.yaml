- id: al-jami-li-ma-yuhtaju-ilayhi
  name:
    ar: الجامع لما يحتاج إليه من رسم المصحف
    en: al-Jami li-ma Yuhtaju Ilayhi min Rasm al-Mushaf
    translit: al-Jāmiʻ li-mā yuḥtāju ilayhi min rasm al-muṣḥaf
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: tdv
      at: ibn-vesik
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-fi-tajwid-al-qiraa-wa-makharij-al-huruf
  name:
    ar: كتاب في تجويد القراءة ومخارج الحروف
    en: Kitab fi Tajwid al-Qira'a wa-Makharij al-Huruf
    translit: Kitāb fī tajwīd al-qirāʼah wa-makhārij al-ḥurūf
  genres:
    - recitation
  prominence: 2
  sources:
    - work: tdv
      at: ibn-vesik
      for:
        - name
        - author
  review:
    status: model-labelled
