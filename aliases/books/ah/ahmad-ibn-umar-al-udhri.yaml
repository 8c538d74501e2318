- id: nizam-al-marjan
  name:
    ar: نظام المرجان في المسالك والممالك
    en: Nizam al-Marjan fi al-Masalik wa-l-Mamalik
    translit: Niẓām al-marjān fī al-masālik wa-al-mamālik
  genres:
    - geography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/80
      for:
        - name
        - author
    - work: idah
      at: 2/656
      for:
        - name
        - author
    - work: kahhala
      at: 2/29
      for:
        - name
        - author
    - work: tdv
      at: ibnud-delai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: alam-al-nubuwwa-li-ahmad-ibn-umar-al-udhri
  name:
    ar: أعلام النبوة لأحمد بن عمر العذري
    en: A'lam al-Nubuwwa li-Ahmad ibn Umar al-Udhri
    translit: Aʻlām al-nubūwah li-Aḥmad ibn ʻUmar al-ʻUdhrī
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/80
      for:
        - name
        - author
    - work: idah
      at: 1/104
      for:
        - name
        - author
  review:
    status: model-labelled
