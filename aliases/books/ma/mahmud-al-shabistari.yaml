- id: gulshan-i-raz
  name:
    ar: كلشن راز
    en: Gulshan-i Raz
    translit: Gulshan-i rāz
  language: fa
  genres:
    - sufism
    - poetry
  prominence: 3
  aliases:
    english-title:
      - The Mystic Rose Garden
      - The Secret Rose Garden
      - Garden of Mystery
    english-gloss:
      - The Rose Garden of Secrets
  translations:
    - language: fr
      title: La Roseraie du mystère
    - language: de
      title: Rosenflor des Geheimnisses
    - language: tr
      title: Gülşen-i Râz
  sources:
    - work: hadiyya
      at: 2/407
      for:
        - name
        - author
    - work: fihrist
      at: work_1364
      for:
        - name
        - author
  review:
    status: model-labelled

- id: haqq-al-yaqin
  name:
    ar: حق اليقين في معرفة رب العالمين
    en: Haqq al-Yaqin fi Ma'rifat Rabb al-Alamin
    translit: Ḥaqq al-yaqīn fī maʻrifat Rabb al-ʻālamīn
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/673
      for:
        - name
        - author
    - work: hadiyya
      at: 2/407
      for:
        - author
    - work: kahhala
      at: 12/168
      for:
        - name
        - author
    - work: tdv
      at: sebusteri
      for:
        - name
        - author
    - work: fihrist
      at: work_1365
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: mirat-al-muhaqqiqin
  name:
    ar: مرآة المحققين
    en: Mir'at al-Muhaqqiqin
    translit: Mirʼāt al-muḥaqqiqīn
  attribution: disputed
  attribution_note: Modern scholars doubt that it is his.
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1649
      for:
        - name
        - author
    - work: hadiyya
      at: 2/407
      for:
        - name
        - author
    - work: idah
      at: 2/461
      for:
        - name
        - author
        - language
    - work: kahhala
      at: 12/174
      for:
        - name
        - author
    - work: tdv
      at: sebusteri
      for:
        - name
        - author
  review:
    status: model-labelled
