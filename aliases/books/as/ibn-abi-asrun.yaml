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

- id: al-dharia-fi-marifat-al-sharia
  name:
    ar: الذريعة في معرفة الشريعة
    en: al-Dhari'a fi Ma'rifat al-Shari'a
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/143
      for:
        - name
        - author
    - work: kashf
      at: 1/826
      for:
        - name
        - author
    - work: idah
      at: 1/542
      for:
        - author
      says:
        name: الذريعة إلى معرفة الشريعة
  review:
    status: model-labelled

- id: al-taysir-fi-al-khilaf
  name:
    ar: التيسير في الخلاف
    en: al-Taysir fi al-Khilaf
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/143
      for:
        - name
        - author
    - work: kashf
      at: 1/521
      for:
        - name
        - author
  review:
    status: model-labelled
