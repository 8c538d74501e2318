- id: tafsir-ibn-abi-zamanin
  name:
    ar: تفسير ابن أبي زمنين
    en: Tafsir Ibn Abi Zamanin
  genres:
    - tafsir
  prominence: 2
  aliases:
    full-title:
      - تفسير القرآن العزيز
  editions:
    - shamela: 2154
      editor: أبو عبد الله حسين بن عكاشة ومحمد بن مصطفى الكنز
      publisher: دار الفاروق الحديثة
      place: القاهرة
      year: 1423/2002
      volumes: 5
  relations:
    abridgement-of:
      - tafsir-yahya-ibn-sallam
  ids:
    openiti: 0399IbnAbiZamanaynIlbiri.Tafsir
  sources:
    - work: kahhala
      at: 10/229
      for:
        - author
  review:
    status: model-labelled

- id: usul-al-sunna-ibn-abi-zamanin
  name:
    ar: أصول السنة
    en: Usul al-Sunna
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 9698
      editor: عبد الله بن محمد عبد الرحيم بن حسين البخاري
      publisher: مكتبة الغرباء الأثرية
      place: المدينة المنورة
      year: 1415
  sources:
    - work: kahhala
      at: 10/229
      for:
        - name
        - author
    - work: zirikli
      at: ابن أبي زمنين
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qudwat-al-ghazi
  name:
    ar: قدوة الغازي
    en: Qudwat al-Ghazi
  genres:
    - fiqh-topics
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 30760
  ids:
    openiti: 0399IbnAbiZamanaynIlbiri.QudwatGhazi
  sources:
    - work: openiti
      at: 0399IbnAbiZamanaynIlbiri.QudwatGhazi
      for:
        - author
    - work: shamela
      at: "30760"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntakhab-al-ahkam
  name:
    ar: منتخب الأحكام
    en: Muntakhab al-Ahkam
  genres:
    - maliki-fiqh
    - governance
  prominence: 2
  editions:
    - shamela: 133419
      editor: عبد الله بن عطية الرداد الغامدي
      publisher: المكتبة المكية
      year: 1419/1998
      volumes: 2
  ids:
    openiti: 0399IbnAbiZamanaynIlbiri.MuntakhabAhkam
  sources:
    - work: kahhala
      at: 10/229
      for:
        - name
        - author
    - work: zirikli
      at: ابن أبي زمنين
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hayat-al-qulub-li-ibn-abi-zamanin
  name:
    ar: حياة القلوب لابن أبي زمنين
    en: Hayat al-Qulub li-Ibn Abi Zamanin
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/58
      for:
        - name
        - author
    - work: idah
      at: 1/424
      for:
        - name
        - author
    - work: kahhala
      at: 10/229
      for:
        - name
        - author
  review:
    status: model-labelled
