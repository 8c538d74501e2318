- id: maqamat-al-hariri
  name:
    ar: مقامات الحريري
    en: Maqamat al-Hariri
    translit: Maqāmāt al-Ḥarīrī
  genres:
    - literature
  prominence: 4
  aliases:
    short-title:
      - المقامات
    popular-name:
      - المقامات الحريرية
    english-title:
      - The Assemblies of al-Hariri
      - Impostures
    english-gloss:
      - The Sessions of al-Hariri
  translations:
    - language: fr
      title: Les Séances de Hariri
    - language: de
      title: Die Verwandlungen des Abu Seid von Serug
    - language: ru
      title: Макамы
  editions:
    - shamela: 26585
      publisher: مطبعة المعارف
      place: بيروت
      year: 1873 CE
      volumes: 1
    - editor: Silvestre de Sacy
      place: Paris
      year: 1822 CE
  ids:
    openiti: 0516IbnCaliHariri.Maqamat
  sources:
    - work: kashf
      at: 2/1787
      for:
        - author
    - work: kahhala
      at: 8/108
      for:
        - author
    - work: fihrist
      at: work_21224
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mulhat-al-irab
  name:
    ar: ملحة الإعراب
    en: Mulhat al-I'rab
    translit: Mulḥat al-iʻrāb
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 7840
      editor: لا يوجد
      publisher: دار السلام
      place: القاهرة
      year: 1426/2005
  ids:
    openiti: 0516IbnCaliHariri.MulhatIcrab
  sources:
    - work: kashf
      at: 2/1817
      for:
        - name
        - author
    - work: hadiyya
      at: 1/828
      for:
        - name
        - author
    - work: fihrist
      at: work_1697
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durrat-al-ghawwas
  name:
    ar: درة الغواص في أوهام الخواص
    en: Durrat al-Ghawwas
    translit: Durrat al-ghawwāṣ fī awhām al-khawāṣṣ
  genres:
    - philology
  prominence: 3
  aliases:
    short-title:
      - درة الغواص
    english-gloss:
      - The Pearl of the Diver
      - The Diver's Pearl
  editions:
    - shamela: 6920
      editor: عرفات مطرجي
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1418/1998
  ids:
    openiti: 0516IbnCaliHariri.DurratGhawwas
  sources:
    - work: kashf
      at: 1/741
      for:
        - name
        - author
    - work: hadiyya
      at: 1/828
      for:
        - name
        - author
    - work: kahhala
      at: 8/108
      for:
        - name
        - author
    - work: fihrist
      at: work_1262
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-siniyya-li-al-hariri
  name:
    ar: الرسالة السينية للحريري
    en: al-Risala al-Siniyya li-l-Hariri
    translit: al-Risālah al-sīnīyah lil-Ḥarīrī
  genres:
    - literature
  prominence: 2
  sources:
    - work: tdv
      at: hariri
      for:
        - name
        - author
    - work: fihrist
      at: work_3627
      for:
        - name
        - author
  review:
    status: model-labelled
