id: hamza-ibn-ali-al-zawzani
name:
  ar: حمزة بن علي الزوزني
  en: Hamza ibn Ali al-Zawzani
died: after 411
prominence: 2
regions:
  - egypt
ids:
  tdv: hamza-b-ali
note: A founder of the Druze teaching.
sources:
  - work: tdv
    at: hamza-b-ali
    for:
      - name
review:
  status: model-labelled
