- id: al-ifsah-an-maani-al-sihah
  name:
    ar: الإفصاح عن معاني الصحاح
    en: al-Ifsah an Ma'ani al-Sihah
    translit: al-Ifṣāḥ ʻan maʻānī al-ṣiḥāḥ
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - الإفصاح
  editions:
    - shamela: 13572
      editor: فؤاد عبد المنعم أحمد
      publisher: دار الوطن
      year: 1417
      volumes: 8
  relations:
    commentary-on:
      - al-jam-bayn-al-sahihayn-al-humaydi
  ids:
    openiti: 0560WazirIbnHubayraShaybani.Ifsah
  sources:
    - work: kahhala
      at: 13/228
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtilaf-al-aimma-al-ulama
  name:
    ar: اختلاف الأئمة العلماء
    en: Ikhtilaf al-A'imma al-Ulama
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 6228
      editor: السيد يوسف أحمد
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2002
      volumes: 2
  relations:
    part-of:
      - al-ifsah-an-maani-al-sihah
  ids:
    openiti: 0560WazirIbnHubayraShaybani.IkhtilafAimma
  sources:
    - work: hadiyya
      at: 2/521
      for:
        - author
  review:
    status: model-labelled

- id: al-ibadat-ala-madhhab-ahmad-ibn-hanbal
  name:
    ar: العبادات على مذهب أحمد بن حنبل
    en: al-Ibadat ala Madhhab Ahmad ibn Hanbal
    translit: al-ʻIbādāt ʻalá madhhab Aḥmad ibn Ḥanbal
  genres:
    - hanbali-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1437
      for:
        - author
    - work: hadiyya
      at: 2/521
      for:
        - author
    - work: kahhala
      at: 13/228
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqtasid-li-ibn-hubayra
  name:
    ar: المقتصد لابن هبيرة
    en: al-Muqtasid li-Ibn Hubayra
    translit: al-Muqtaṣid li-Ibn Hubayrah
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/521
      for:
        - name
        - author
    - work: tdv
      at: ibn-hubeyre-ebul-muzaffer
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsur-wa-l-mamdud-ibn-hubayra
  name:
    ar: المقصور والممدود لابن هبيرة
    en: al-Maqsur wa-l-Mamdud li-Ibn Hubayra
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/521
      for:
        - name
        - author
  review:
    status: model-labelled
