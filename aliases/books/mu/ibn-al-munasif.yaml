- id: al-injad-fi-abwab-al-jihad
  name:
    ar: الإنجاد في أبواب الجهاد
    en: al-Injad fi Abwab al-Jihad
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 1449
      publisher: دار الإمام مالك
  ids:
    openiti: 0620IbnCisaAzdiQurtubi.InjadFiAbwabJihad
  sources:
    - work: kahhala
      at: 11/107
      for:
        - author
  review:
    status: model-labelled
