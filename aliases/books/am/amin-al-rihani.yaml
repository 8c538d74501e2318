- id: muluk-al-arab
  name:
    ar: ملوك العرب
    en: Muluk al-Arab
  genres:
    - geography
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 3/10
      for:
        - name
        - author
  review:
    status: model-labelled

- id: antum-al-shuara
  name:
    ar: أنتم الشعراء
    en: Antum al-Shu'ara
    translit: Antum al-shuʻarāʼ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1359AminRihani.AntumShucara
  sources:
    - work: kahhala
      at: 3/10
      for:
        - name
        - author
    - work: openiti
      at: 1359AminRihani.AntumShucara
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kharij-al-harim
  name:
    ar: خارج الحريم
    en: Kharij al-Harim
    translit: Khārij al-ḥarīm
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1359AminRihani.KharijHarim
  sources:
    - work: kahhala
      at: 3/10
      for:
        - name
        - author
    - work: openiti
      at: 1359AminRihani.KharijHarim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukari-wa-al-kahin
  name:
    ar: المكاري والكاهن
    en: al-Mukari wa-l-Kahin
    translit: al-Mukārī wa-al-kāhin
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1359AminRihani.MakariWaKahin
  sources:
    - work: openiti
      at: 1359AminRihani.MakariWaKahin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nakabat-li-al-rihani
  name:
    ar: النكبات للريحاني
    en: al-Nakabat li-l-Rihani
    translit: al-Nakabāt lil-Rīḥānī
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1359AminRihani.Nakabat
  sources:
    - work: openiti
      at: 1359AminRihani.Nakabat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qalb-al-iraq
  name:
    ar: قلب العراق
    en: Qalb al-Iraq
    translit: Qalb al-ʻIrāq
  genres:
    - geography
  prominence: 2
  ids:
    openiti: 1359AminRihani.QalbCiraq
  sources:
    - work: openiti
      at: 1359AminRihani.QalbCiraq
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rihaniyyat-li-al-rihani
  name:
    ar: الريحانيات للريحاني
    en: al-Rihaniyyat li-l-Rihani
    translit: al-Rīḥānīyāt lil-Rīḥānī
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1359AminRihani.Rayhaniyyat
  sources:
    - work: openiti
      at: 1359AminRihani.Rayhaniyyat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-najd-al-hadith
  name:
    ar: تاريخ نجد الحديث
    en: Tarikh Najd al-Hadith
    translit: Tārīkh Najd al-ḥadīth
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1359AminRihani.TarikhNajdHadith
  sources:
    - work: openiti
      at: 1359AminRihani.TarikhNajdHadith
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zanbaqat-al-ghawr
  name:
    ar: زنبقة الغور
    en: Zanbaqat al-Ghawr
    translit: Zanbaqat al-ghawr
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1359AminRihani.ZanbaqatGhawr
  sources:
    - work: openiti
      at: 1359AminRihani.ZanbaqatGhawr
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faysal-al-awwal-amin-al-rihani
  name:
    ar: فيصل الأول لأمين الريحاني
    en: Faysal al-Awwal li-Amin al-Rihani
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 1359AminRihani.FaysalAwwal
  sources:
    - work: openiti
      at: 1359AminRihani.FaysalAwwal
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muhalafa-al-thulathiyya
  name:
    ar: المحالفة الثلاثية في المملكة الحيوانية
    en: al-Muhalafa al-Thulathiyya fi al-Mamlaka al-Hayawaniyya
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1359AminRihani.MuhalafaThulathiyya
  sources:
    - work: openiti
      at: 1359AminRihani.MuhalafaThulathiyya
      for:
        - name
        - author
  review:
    status: model-labelled
