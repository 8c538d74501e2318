- id: rihla-imaniyya-maa-rijal-wa-nisa-aslamu
  name:
    ar: رحلة إيمانية مع رجال ونساء أسلموا
    en: Rihla Imaniyya ma'a Rijal wa-Nisa Aslamu
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 2196
  review:
    status: model-labelled
