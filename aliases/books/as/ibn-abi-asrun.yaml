- id: al-murshid-li-ibn-abi-asrun
  name:
    ar: المرشد لابن أبي عصرون
    en: al-Murshid li-Ibn Abi Asrun
    translit: al-Murshid li-Ibn Abī ʻAṣrūn
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1654
      for:
        - name
        - author
    - work: hadiyya
      at: 1/458
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebu-asrun
      for:
        - name
        - author
  review:
    status: model-labelled

- id: safwat-al-madhhab
  name:
    ar: صفوة المذهب من نهاية المطلب
    en: Safwat al-Madhhab min Nihayat al-Matlab
    translit: Ṣafwat al-madhhab min Nihāyat al-maṭlab
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - nihayat-al-matlab
  sources:
    - work: kahhala
      at: 6/143
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebu-asrun
      for:
        - name
        - author
  review:
    status: model-labelled
