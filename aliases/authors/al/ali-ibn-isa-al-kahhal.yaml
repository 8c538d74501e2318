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
review:
  status: model-labelled
