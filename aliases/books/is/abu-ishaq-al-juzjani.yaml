- id: ahwal-al-rijal
  name:
    ar: أحوال الرجال
    en: Ahwal al-Rijal
  genres:
    - biography
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 25803
      editor: عبد العليم عبد العظيم البستوي
      publisher: حديث أكادمي
      place: فيصل آباد
  ids:
    openiti: 0259IbnYacqubJuzjani.AhwalRijal
  sources:
    - work: openiti
      at: 0259IbnYacqubJuzjani.AhwalRijal
      for:
        - author
    - work: shamela
      at: "25803"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahadith-muntakhaba-min-kitab-amarat-al-nubuwwa
  name:
    ar: أحاديث منتخبة من كتاب أمارات النبوة
    en: Ahadith Muntakhaba min Kitab Amarat al-Nubuwwa
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    short-title:
      - أمارات النبوة
  editions:
    - shamela: 4096
  ids:
    openiti: 0259IbnYacqubJuzjani.AmaratNubuwwa
  sources:
    - work: openiti
      at: 0259IbnYacqubJuzjani.AmaratNubuwwa
      for:
        - author
    - work: shamela
      at: "4096"
      for:
        - author
  review:
    status: model-labelled
