id: ali-ibn-isa-al-kahhal
name:
  ar: علي بن عيسى الكحال
  en: Ali ibn Isa al-Kahhal
died: after 400
prominence: 2
regions:
  - iraq
aliases:
  exonym:
    - Jesu Haly
ids:
  openiti: 0400CaliIbnCisaKahhal
  tdv: ali-b-isa-el-kehhal
sources:
  - work: kahhala
    at: 7/163
    for:
      - name
    says:
      died: 430
  - work: hadiyya
    at: 1/685
    for:
      - name
      - died
  - work: tdv
    at: ali-b-isa-el-kehhal
    for:
      - name
review:
  status: model-labelled
