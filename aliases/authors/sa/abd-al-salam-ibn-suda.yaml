id: abd-al-salam-ibn-suda
name:
  ar: عبد السلام ابن سودة
  en: Abd al-Salam Ibn Suda
died: 1400
prominence: 2
regions:
  - morocco
aliases:
  full:
    - عبد السلام بن عبد القادر
ids:
  shamela: 2612
  openiti: 1400IbnSuda
  tdv: ibn-sude-abdusselam-b-abdulkadir
sources:
  - work: tdv
    at: ibn-sude-abdusselam-b-abdulkadir
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
