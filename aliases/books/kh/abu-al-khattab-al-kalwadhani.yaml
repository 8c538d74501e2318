- id: al-tamhid-fi-usul-al-fiqh
  name:
    ar: التمهيد في أصول الفقه
    en: al-Tamhid fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 14103
      publisher: جامعة أم القرى
      year: 1406/1985
      volumes: 4
  ids:
    openiti: 0510AbuKhattabKalwadhani.TamhidhFiUsulFiqh
  sources:
    - work: idah
      at: 1/321
      for:
        - author
    - work: hadiyya
      at: 2/6
      for:
        - author
    - work: kahhala
      at: 8/188
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hidaya-al-kalwadhani
  name:
    ar: الهداية على مذهب الإمام أحمد
    en: al-Hidaya ala Madhhab al-Imam Ahmad
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - الهداية
  editions:
    - shamela: 26094
      editor: عبد اللطيف هميم وماهر ياسين الفحل
      publisher: مؤسسة غراس
      year: 1425/2004
      volumes: 1
  ids:
    openiti: 0510AbuKhattabKalwadhani.Hidaya
  sources:
    - work: kashf
      at: 2/2022
      for:
        - author
  review:
    status: model-labelled
