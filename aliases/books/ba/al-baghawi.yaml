- id: tafsir-al-baghawi
  name:
    ar: معالم التنزيل
    en: Ma'alim al-Tanzil
    translit: Maʻālim al-tanzīl
  genres:
    - tafsir
  prominence: 4
  aliases:
    full-title:
      - معالم التنزيل في تفسير القرآن
    popular-name:
      - تفسير البغوي
    english-gloss:
      - The Signposts of Revelation
      - The Landmarks of Revelation
  editions:
    - shamela: 41
      publisher: طيبة
      canonical: true
      reason: The Dar Tayba edition, the one usually cited.
    - shamela: 12217
      publisher: إحياء التراث
  ids:
    openiti: 0510IbnMascudBaghawi.Tafsir
  review:
    status: model-labelled

- id: sharh-al-sunna-al-baghawi
  name:
    ar: شرح السنة
    en: Sharh al-Sunna
    translit: Sharḥ al-sunnah
  genres:
    - hadith-collections
    - hadith-commentary
  prominence: 4
  primary_hadith: true
  aliases:
    english-gloss:
      - The Explanation of the Sunna
  editions:
    - shamela: 7891
      publisher: المكتب الإسلامي
  ids:
    openiti: 0510IbnMascudBaghawi.SharhSunna
  review:
    status: model-labelled

- id: masabih-al-sunna
  name:
    ar: مصابيح السنة
    en: Masabih al-Sunna
    translit: Maṣābīḥ al-sunnah
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    short-title:
      - المصابيح
    english-gloss:
      - The Lamps of the Sunna
      - The Lamps of Tradition
  editions:
    - shamela: 14119
  ids:
    openiti: 0510IbnMascudBaghawi.MasabihSunna
  review:
    status: model-labelled

- id: al-tahdhib-al-baghawi
  name:
    ar: التهذيب في الفقه الشافعي
    en: al-Tahdhib fi al-Fiqh al-Shafi'i
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    full-title:
      - التهذيب في فقه الإمام الشافعي
  editions:
    - shamela: 17885
      canonical: true
      reason: The whole work; the other row holds one chapter.
    - shamela: 3637
  relations:
    abridgement-of:
      - al-taliqa-al-qadi-husayn
  ids:
    openiti: 0510IbnMascudBaghawi.TahdhibFiqhShafici
  review:
    status: model-labelled

- id: al-anwar-fi-shamail-al-nabi-al-mukhtar
  name:
    ar: الأنوار في شمائل النبي المختار
    en: al-Anwar fi Shama'il al-Nabi al-Mukhtar
  genres:
    - sira
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 10803
      editor: إبراهيم اليعقوبي
      publisher: دار المكتبي
  ids:
    openiti: 0510IbnMascudBaghawi.AnwarFiShamailNabi
  review:
    status: model-labelled
