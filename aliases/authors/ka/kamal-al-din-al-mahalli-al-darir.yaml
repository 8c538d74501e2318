id: kamal-al-din-al-mahalli-al-darir
name:
  ar: كمال الدين المحلي الضرير
  en: Kamal al-Din al-Mahalli al-Darir
  translit: Kamāl al-Dīn al-Maḥallī al-Ḍarīr
died: 672
prominence: 1
fields:
  - reciter
regions:
  - egypt
aliases:
  full:
    - أحمد بن علي
sources:
  - work: kahhala
    at: 2/18
    for:
      - name
      - died
  - work: hadiyya
    at: 1/97
    for:
      - name
      - died
review:
  status: model-labelled
