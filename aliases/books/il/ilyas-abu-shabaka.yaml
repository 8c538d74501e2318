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

- id: al-alhan-ilyas-abu-shabaka
  name:
    ar: الألحان لإلياس أبو شبكة
    en: al-Alhan li-Ilyas Abu Shabaka
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1366IlyasAbuShabaka.Alhan
  sources:
    - work: openiti
      at: 1366IlyasAbuShabaka.Alhan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghalwa
  name:
    ar: غلواء
    en: Ghalwa
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1366IlyasAbuShabaka.Ghulwa
  sources:
    - work: openiti
      at: 1366IlyasAbuShabaka.Ghulwa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-marid-al-samit
  name:
    ar: المريض الصامت
    en: al-Marid al-Samit
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1366IlyasAbuShabaka.MaridSamit
  sources:
    - work: openiti
      at: 1366IlyasAbuShabaka.MaridSamit
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nida-al-qalb
  name:
    ar: نداء القلب
    en: Nida al-Qalb
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1366IlyasAbuShabaka.NidaQalb
  sources:
    - work: openiti
      at: 1366IlyasAbuShabaka.NidaQalb
      for:
        - name
        - author
  review:
    status: model-labelled
