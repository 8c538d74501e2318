- id: maalim-al-sunan
  name:
    ar: معالم السنن
    en: Ma'alim al-Sunan
    translit: Maʻālim al-Sunan
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    full-title:
      - معالم السنن شرح سنن أبي داود
  editions:
    - shamela: 1442
      editor: محمد راغب الطباخ وفي المطبعة العلمية بحلب
      year: 1351/1932
  relations:
    commentary-on:
      - sunan-abi-dawud
  ids:
    openiti: 0388AbuSulaymanKhattabi.MacalimSunan
  sources:
    - work: kashf
      at: 2/1005
      for:
        - name
        - author
    - work: hadiyya
      at: 1/68
      for:
        - name
        - author
    - work: kahhala
      at: 4/74
      for:
        - name
        - author
    - work: zirikli
      at: الخطابي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: alam-al-hadith
  name:
    ar: أعلام الحديث
    en: A'lam al-Hadith
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    full-title:
      - أعلام الحديث في شرح صحيح البخاري
    popular-name:
      - أعلام السنن
  editions:
    - shamela: 16946
      editor: محمد بن سعد بن عبد الرحمن آل سعود
      publisher: جامعة أم القرى
      year: 1409/1988
      volumes: 4
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: hadiyya
      at: 1/68
      for:
        - author
    - work: kahhala
      at: 2/61
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-hadith-al-khattabi
  name:
    ar: غريب الحديث
    en: Gharib al-Hadith
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 12042
      publisher: دار الفكر
      year: 1402/1982
  ids:
    openiti: 0388AbuSulaymanKhattabi.GharibHadith
  sources:
    - work: hadiyya
      at: 1/68
      for:
        - name
        - author
    - work: kahhala
      at: 4/74
      for:
        - name
        - author
    - work: zirikli
      at: الخطابي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bayan-ijaz-al-quran
  name:
    ar: بيان إعجاز القرآن
    en: Bayan I'jaz al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 13900
      editor: محمد خلف الله ومحمد زغلول سلام
      publisher: دار المعارف
      year: 1976 CE
  sources:
    - work: zirikli
      at: الخطابي
      for:
        - name
        - author
    - work: shamela
      at: "13900"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shan-al-dua
  name:
    ar: شأن الدعاء
    en: Sha'n al-Du'a
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 95700
      editor: أحمد يوسف الدقاق
      publisher: دار الثقافة العربية
  ids:
    openiti: 0388AbuSulaymanKhattabi.ShanDuca
  sources:
    - work: openiti
      at: 0388AbuSulaymanKhattabi.ShanDuca
      for:
        - author
    - work: shamela
      at: "95700"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-uzla-al-khattabi
  name:
    ar: العزلة
    en: al-Uzla
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 13042
      publisher: المطبعة السلفية
      place: القاهرة
      year: 1399
  ids:
    openiti: 0388AbuSulaymanKhattabi.Cuzla
  sources:
    - work: kashf
      at: 2/1439
      for:
        - name
        - author
    - work: hadiyya
      at: 1/68
      for:
        - name
        - author
    - work: kahhala
      at: 4/74
      for:
        - name
        - author
  review:
    status: model-labelled

- id: islah-ghalat-al-muhaddithin
  name:
    ar: إصلاح غلط المحدثين
    en: Islah Ghalat al-Muhaddithin
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 6923
      editor: حاتم الضامن
      publisher: مؤسسة الرسالة
      year: 1405/1985
      volumes: 1
  ids:
    openiti: 0388AbuSulaymanKhattabi.IslahGhalatMuhaddithin
  sources:
    - work: kashf
      at: 1/108
      for:
        - name
        - author
    - work: hadiyya
      at: 1/68
      for:
        - name
        - author
    - work: kahhala
      at: 4/74
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ghunya-an-al-kalam-wa-ahlihi
  name:
    ar: الغنية عن الكلام وأهله
    en: al-Ghunya an al-Kalam wa-Ahlihi
    translit: al-Ghunyah ʻan al-kalām wa-ahlihi
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0388AbuSulaymanKhattabi.GhunyaCanKalam
  sources:
    - work: kahhala
      at: 4/74
      for:
        - name
        - author
    - work: openiti
      at: 0388AbuSulaymanKhattabi.GhunyaCanKalam
      for:
        - name
        - author
  review:
    status: model-labelled
