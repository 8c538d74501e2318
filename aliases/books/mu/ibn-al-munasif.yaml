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

- id: al-durra-al-saniyya-fi-muqtada-al-maalim-al-sunniyya
  name:
    ar: الدرة السنية في مقتضى المعالم السنية
    en: al-Durra al-Saniyya fi Muqtada al-Ma'alim al-Sunniyya
    translit: al-Durrah al-sanīyah fī muqtaḍá al-maʻālim al-sunnīyah
  genres:
    - creed
    - maliki-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/740
      for:
        - name
        - author
    - work: hadiyya
      at: 2/109
      for:
        - name
        - author
    - work: kahhala
      at: 11/107
      for:
        - author
    - work: tdv
      at: ibnul-munasif
      for:
        - name
        - author
  review:
    status: model-labelled
