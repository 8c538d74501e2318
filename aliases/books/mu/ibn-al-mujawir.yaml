- id: tarikh-al-mustabsir
  name:
    ar: تاريخ المستبصر
    en: Tarikh al-Mustabsir
  attribution: disputed
  attribution_note: Its author is now widely thought to be another Ibn al-Mujawir, a traveller from the east, not the Damascene scholar.
  genres:
    - geography
  prominence: 2
  aliases:
    popular-name:
      - صفة بلاد اليمن ومكة وبعض الحجاز
    english-title:
      - A Traveller in Thirteenth-Century Arabia
  editions:
    - shamela: 471
  ids:
    openiti: 0690IbnMujawirDimashqi.TarikhMustabsir
  sources:
    - work: kahhala
      at: 13/345
      for:
        - name
        - author
  review:
    status: model-labelled
