- id: musnad-al-shihab
  name:
    ar: مسند الشهاب
    en: Musnad al-Shihab
    translit: Musnad al-Shihāb
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    popular-name:
      - مسند القضاعي
  editions:
    - shamela: 13163
      editor: حمدي عبد المجيد السلفي
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1407/1986
      volumes: 2
  ids:
    openiti: 0454Qudaci.MusnadShihab
  sources:
    - work: kashf
      at: 2/1684
      for:
        - author
  review:
    status: model-labelled

- id: shihab-al-akhbar
  name:
    ar: شهاب الأخبار
    en: Shihab al-Akhbar
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    english-title:
      - Light in the Heavens
  sources:
    - work: kashf
      at: 2/1067
      for:
        - name
        - author
    - work: kahhala
      at: 10/42
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dustur-maalim-al-hikam
  name:
    ar: دستور معالم الحكم
    en: Dustur Ma'alim al-Hikam
  genres:
    - literature
    - piety
  prominence: 2
  aliases:
    english-title:
      - A Treasury of Virtues
  sources:
    - work: zirikli
      at: القضاعي
      for:
        - name
        - author
  review:
    status: model-labelled
