- id: afai-al-firdaws
  name:
    ar: أفاعي الفردوس
    en: Afa'i al-Firdaws
    translit: Afāʻī al-firdaws
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1366IlyasAbuShabaka.AfaciFirdaws
  sources:
    - work: openiti
      at: 1366IlyasAbuShabaka.AfaciFirdaws
      for:
        - name
        - author
  review:
    status: model-labelled
