- id: diwan-qays-ibn-dharih
  name:
    ar: ديوان قيس بن ذريح
    en: Diwan Qays ibn Dharih
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0068QaysIbnDharihLubna.Diwan
  sources:
    - work: openiti
      at: 0068QaysIbnDharihLubna.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
