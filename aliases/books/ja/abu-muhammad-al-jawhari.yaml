- id: majlis-fi-al-tawadu
  name:
    ar: مجلس في التواضع
    en: Majlis fi al-Tawadu
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 27100
      editor: حسين آيت سعيد
      publisher: دار البشائر الإسلامية
      year: 1428/2007
  ids:
    openiti: 0454AbuMuhammadJawhari.MajlisFiTawaduc
  sources:
    - work: openiti
      at: 0454AbuMuhammadJawhari.MajlisFiTawaduc
      for:
        - author
    - work: shamela
      at: "27100"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majalis-min-amali-al-jawhari
  name:
    ar: مجالس من أمالي الجوهري
    en: Majalis min Amali al-Jawhari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    popular-name:
      - مجلسان من أمالي الجوهري
  editions:
    - shamela: 29771
      canonical: true
      reason: The first of three pairs of sessions in the library.
    - shamela: 30071
      supplement: true
    - shamela: 29770
      supplement: true
  ids:
    openiti: 0454AbuMuhammadJawhari.Amali
  sources:
    - work: shamela
      at: "29771"
      for:
        - author
  review:
    status: model-labelled
