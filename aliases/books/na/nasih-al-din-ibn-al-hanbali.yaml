- id: istikhraj-al-jidal-min-al-quran-al-karim
  name:
    ar: استخراج الجدال من القرآن الكريم
    en: Istikhraj al-Jidal min al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 242
      editor: زاهر بن عواض الألمعي
      publisher: مطابع الفرزدق التجارية
      year: 1401
  ids:
    openiti: 0634IbnNajmIbnHanbaliJazari.IstikhrajJidal
  sources:
    - work: openiti
      at: 0634IbnNajmIbnHanbaliJazari.IstikhrajJidal
      for:
        - author
    - work: shamela
      at: "242"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-istisad-bi-man-laqituhu
  name:
    ar: الاستسعاد بمن لقيته من صالحي العباد
    en: al-Istis'ad bi-man Laqituhu min Salihi al-Ibad
    translit: al-Istisʻād bi-man laqītuhu min ṣāliḥī al-ʻibād
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 1/78
      for:
        - author
    - work: hadiyya
      at: 1/524
      for:
        - author
    - work: kahhala
      at: 5/197
      for:
        - author
      says:
        name: الاستسعاد بمن بقي من صالحي العباد
  review:
    status: model-labelled

- id: al-injad-fi-al-jihad-nasih-al-din-ibn-al-hanbali
  name:
    ar: الإنجاد في الجهاد لناصح الدين ابن الحنبلي
    en: al-Injad fi al-Jihad li-Nasih al-Din Ibn al-Hanbali
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 5/197
      for:
        - name
        - author
    - work: hadiyya
      at: 1/524
      for:
        - name
        - author
  review:
    status: model-labelled
