id: kamal-al-din-ibn-al-zamlakani
name:
  ar: كمال الدين ابن الزملكاني
  en: Kamal al-Din Ibn al-Zamlakani
  translit: Kamāl al-Dīn Ibn al-Zamlakānī
born: 667
died: 727
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  known-as:
    - ابن الزملكاني
  full:
    - محمد بن علي بن عبد الواحد
  kunya:
    - أبو المعالي
  nisba:
    - الأنصاري
    - الدمشقي
ids:
  tdv: ibnuz-zemlekani
sources:
  - work: kahhala
    at: 11/25
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/146
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnuz-zemlekani
    for:
      - name
      - died
  - work: fihrist
    at: person_46526106
    for:
      - name
review:
  status: model-labelled
